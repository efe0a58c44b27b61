package halflight.build.generate;

/** A directed edge between two vertices. */
public record Edge(int from, int to) {
  public Edge reversed() {
    return new Edge(to, from);
  }

  /** The same for both ways along the edge. */
  public Edge undirected() {
    return from < to ? this : reversed();
  }

  /** A record's own hash collides often on the near-equal numbers of neighbouring vertices. */
  @Override
  public int hashCode() {
    return from * 0x9e3779b1 + to;
  }
}
