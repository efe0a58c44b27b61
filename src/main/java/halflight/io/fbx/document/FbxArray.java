package halflight.io.fbx.document;

/**
 * Where a list of numbers lies in the file. Its length has been checked against the bytes there.
 *
 * @param type FBX's letter for its elements, or {@link #TEXT}
 */
record FbxArray(String name, int type, int count, int start, int length, boolean isDeflated) {
  static final int TEXT = 't';

  /** In bytes, once read; 0 for a letter that is not of an array. */
  static int elementSize(int type) {
    return switch (type) {
      case 'b', 'c' -> 1;
      case 'i', 'f' -> 4;
      case 'l', 'd', TEXT -> 8;
      default -> 0;
    };
  }

  double size() {
    return (double) count * elementSize(type);
  }
}
