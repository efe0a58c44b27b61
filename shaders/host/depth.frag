// Depth alone: for shadow maps, and to find the nearest face before one is shaded.
void main() {}
