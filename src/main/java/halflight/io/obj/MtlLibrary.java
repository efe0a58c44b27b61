package halflight.io.obj;

import halflight.io.file.FilePaths;
import halflight.io.file.NamedBytes;
import halflight.io.file.SideFiles;
import halflight.io.format.ReadContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The materials in the MTL files that an OBJ file names. */
final class MtlLibrary {
  private static final int MAX_NAME_WORDS = 64;

  private final Map<String, MtlMaterial> materials = new HashMap<>();
  private final Map<String, MtlMaterial> byFoldedName = new HashMap<>();
  private final SideFiles folder;
  private final ReadContext context;

  /** A file that was read. Empty if none was, or if a warning has said that one is missing. */
  private String library = "";

  /** If no library that the OBJ names is there, the pair may have been renamed together. */
  MtlLibrary(String objName, List<String> names, ReadContext context) {
    this.context = context;
    folder = context.files();
    String twin = FilePaths.withExtension(FilePaths.lastName(objName), "mtl");
    boolean isRenamed = folder.find(twin) != null;
    for (String name : names) {
      isRenamed &= folder.find(name) == null;
    }
    Set<String> done = new HashSet<>();
    boolean isWhole = true;
    for (String name : isRenamed ? List.of(twin) : names) {
      NamedBytes file = folder.take(name);
      if (file == null) {
        context.warnings().add("The material file " + name + " is missing");
        isWhole = false;
      } else if (done.add(file.name())) {
        read(file, name);
      }
    }
    library = isWhole ? library : "";
  }

  /** The MTL files that an OBJ file names. */
  static List<String> libraries(byte[] obj) {
    List<String> paths = new ArrayList<>();
    for (ObjTokenizer words = new ObjTokenizer(obj); words.nextLine(); ) {
      if (words.is("mtllib")) {
        paths.addAll(libraryNames(words));
      }
    }
    return paths;
  }

  /** The images that an MTL file names. */
  static List<String> images(byte[] mtl) {
    List<String> paths = new ArrayList<>();
    for (ObjTokenizer words = new ObjTokenizer(mtl); words.nextLine(); ) {
      if (!MtlMap.slot(words).isEmpty()) {
        paths.add(new MtlMap(words).path);
      }
    }
    return paths;
  }

  /** Spaces both separate names and occur in them, so a name runs on until it ends in .mtl. */
  static List<String> libraryNames(ObjTokenizer words) {
    List<String> names = new ArrayList<>();
    String name = "";
    for (int count = 0; count < MAX_NAME_WORDS && words.next(); count++) {
      name = (name + " " + words.word().replace("\"", "")).replace("\\ ", " ").trim();
      if (FilePaths.extension(name).equals("mtl")) {
        names.add(name);
        name = "";
      }
    }
    if (!name.isEmpty()) {
      names.add(name);
    }
    return names;
  }

  /** Blender writes "(null)" for faces that have no material. */
  static boolean isNoName(String material) {
    return material.isEmpty() || material.equals("(null)");
  }

  /** The material of this name, or a plain white one. */
  MtlMaterial find(String name) {
    MtlMaterial material = materials.getOrDefault(name, byFoldedName.get(folder.folded(name)));
    if (material == null && !library.isEmpty() && !isNoName(name)) {
      context.warnings().add("The material " + name + " is not in " + library);
    }
    return material == null ? new MtlMaterial(folder, context) : material;
  }

  private void read(NamedBytes file, String reference) {
    library = file.name();
    SideFiles beside = folder.seenFrom(file, reference);
    MtlMaterial material = new MtlMaterial(beside, context);
    int count = 0;
    for (ObjTokenizer words = new ObjTokenizer(file.bytes()); words.nextLine(); ) {
      if (words.is("newmtl")) {
        material = new MtlMaterial(beside, context);
        materials.put(words.rest(), material);
        byFoldedName.put(folder.folded(words.rest()), material);
        count++;
      } else {
        material.readStatement(words);
      }
    }
    // Scanners write one material, and leave out the usemtl.
    if (count == 1 && material.hasMaps()) {
      materials.putIfAbsent("", material);
    }
  }
}
