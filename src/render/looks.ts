/** A run names its hero's look by id. One that this version does not know, or none, gives the table's first. */
export function lookIn<Look>(looks: Readonly<Record<string, Look>>, id?: string): Look {
  return id !== undefined && Object.hasOwn(looks, id) ? looks[id] : Object.values(looks)[0];
}
