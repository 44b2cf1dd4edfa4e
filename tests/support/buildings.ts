export const PAPER_RULES = `Lot -> extrude(10) Mass
Mass -> FaceSplit { sides: Facade }
Facade -> Split("y") { 3: FirstFloor, ~1: TopFloors }
TopFloors -> Repeat("y") { 1: Floor }
Floor -> Repeat("x") { 1: Window }
Window -> insert("window.obj")`;

export const WINDOW_OBJ = 'v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4\n';
