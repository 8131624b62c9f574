declare module 'ngraph.quadtreebh' {
  export interface PeerBody {
    mass: number;
    pos: { x: number; y: number };
    force: { x: number; y: number };
  }

  export default function createQuadTree(options: { gravity: number; theta: number }): {
    insertBodies(bodies: PeerBody[]): void;
    updateBodyForce(body: PeerBody): void;
    options(options: { theta: number }): unknown;
  };
}
