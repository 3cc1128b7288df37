export default function HarvestScreen() {
  return null;
}
