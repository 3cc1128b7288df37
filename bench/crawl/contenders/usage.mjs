// Loaded into each contender. Answers a message with what the whole process has used, its threads included.
process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const megabytes = process.memoryUsage.rss() / 2 ** 20;
  process.send({ cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes, peakMegabytes: maxRSS / 1024 });
});
