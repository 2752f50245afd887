/** Neighbours are far apart in hue, and each colour stands out 3:1 from both the light and the dark surface. */
const PALETTE = `
  #1088E6 #CA4A25 #0C9687 #AF4EAB #828C02 #3871D8 #D9620C #138180
  #CC5CAC #5D7F07 #677CED #AF6004 #0A939F #C14687 #47971E #6F64D7
  #B57926 #0A7F96 #C56984 #348347 #8E78C9 #986D01 #0D90B9 #B45763
  #2C9768 #8A64AF #9F8217 #117BB1 #C86A64 #0D8468 #A771B9 #807605`;

/** Colours are given out in order and wrap after 32. They help the eye and never replace the name. */
export function medicineColor(order: number): string {
  const colors = PALETTE.trim().split(/\s+/);
  return colors[order % colors.length] ?? 'currentColor';
}
