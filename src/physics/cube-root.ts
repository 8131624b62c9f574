/** To a part in a thousand, from square roots alone, which are far quicker than `pow`. */
export function roughCubeRoot(value: number): number {
  let root = Math.sqrt(Math.sqrt(value));
  for (let round = 0; round < 6; round++) root = Math.sqrt(Math.sqrt(value * root));
  return root;
}
