/** Collects the page's uncaught errors and what its content security policy blocked. Call it before the page loads. */
export async function watchForFaults(page) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (/Content Security Policy|^policy violation/.test(message.text())) faults.push(message.text());
  });
  // A blocked eval that its caller catches leaves nothing in the console.
  await page.addInitScript(() => {
    document.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      console.error(`policy violation: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
    );
  });
  return faults;
}
