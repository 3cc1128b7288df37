const LONGEST_STEP_IN_USUAL_STEPS = 10;

/** Each moment's place from 0 to 1. A long break, such as a night between two rounds, is drawn short. */
export function placeMoments(moments: number[]): number[] {
  const steps = moments.map((at, index) => Math.max(0, at - (moments[index - 1] ?? at)));
  const lengths = steps.filter((step) => step > 0).sort((one, other) => one - other);
  const longest = (lengths[Math.floor((lengths.length - 1) / 2)] ?? 0) * LONGEST_STEP_IN_USUAL_STEPS;
  let elapsed = 0;
  const places = steps.map((step) => {
    elapsed += Math.min(step, longest);
    return elapsed;
  });
  return places.map((place) => place / (elapsed || 1));
}
