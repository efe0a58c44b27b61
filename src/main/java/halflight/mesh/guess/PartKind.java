package halflight.mesh.guess;

/** What a part is taken for. */
enum PartKind {
  UNKNOWN,
  SKIN,
  /** Flesh that has not the colour of skin, and must stay dark. */
  MOUTH,
  HAIR,
  /** Brows and lashes: short hair that lies on the skin. */
  BROW,
  EYE,
  /** An iris that is a part of its own. */
  IRIS,
  /** What lies over an eye, and should be clear: a cornea, tears, or a card that shades it. */
  EYE_SHELL,
  LEAF,
  BARK,
  /** Teeth, cloth, metal, glass and the like. */
  PLAIN;

  boolean isEye() {
    return this == EYE || this == IRIS;
  }

  boolean isOfFigure() {
    return isEye() || this == HAIR || this == BROW;
  }
}
