package halflight.mesh.read;

import halflight.io.file.NamedBytes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The materials in the MTL files that an OBJ file names. */
final class Mtl {
  private static final int MAX_NAME_WORDS = 64;

  private final Map<String, MtlMaterial> materials = new HashMap<>();
  private final Map<String, MtlMaterial> byFoldedName = new HashMap<>();
  private final Folder folder;
  private final Darkroom darkroom;
  private final ModelBuilder model;

  /** A file that was read. Empty if none was, or if a warning has said that one is missing. */
  private String library = "";

  /** A pair that was renamed is known by its names alone, if no library that it names is there. */
  Mtl(Folder folder, List<String> names, Darkroom darkroom, ModelBuilder model) {
    this.folder = folder;
    this.darkroom = darkroom;
    this.model = model;
    Map<String, NamedBytes> done = new HashMap<>();
    List<String> missing = new ArrayList<>();
    for (String name : names) {
      NamedBytes file = folder.find(name);
      if (file == null) {
        missing.add(name);
      } else if (done.put(file.name(), file) == null) {
        read(file, name);
      }
    }
    NamedBytes twin = folder.find(Folder.withExtension(Folder.lastName(folder.referrer), "mtl"));
    if (done.isEmpty() && twin != null) {
      read(twin, "");
    } else if (!missing.isEmpty()) {
      for (String name : missing) {
        folder.note(name, null);
        model.warn("The material file " + name + " is missing");
      }
      library = "";
    }
  }

  /** The MTL files that an OBJ file names. */
  static List<String> libraries(byte[] obj) {
    List<String> paths = new ArrayList<>();
    for (Words words = new Words(obj); words.nextLine(); ) {
      if (words.is("mtllib")) {
        paths.addAll(libraryNames(words));
      }
    }
    return paths;
  }

  /** The images that an MTL file names. */
  static List<String> images(byte[] mtl) {
    List<String> paths = new ArrayList<>();
    for (Words words = new Words(mtl); words.nextLine(); ) {
      if (!MtlMap.slot(words).isEmpty()) {
        paths.add(new MtlMap(words).path);
      }
    }
    return paths;
  }

  /** Spaces both part names and occur in them, so a name runs on until it ends in .mtl. */
  static List<String> libraryNames(Words words) {
    List<String> names = new ArrayList<>();
    String name = "";
    for (int count = 0; count < MAX_NAME_WORDS && words.next(); count++) {
      name = (name + " " + words.word().replace("\"", "")).replace("\\ ", " ").trim();
      if (Folder.extension(name).equals("mtl")) {
        names.add(name);
        name = "";
      }
    }
    if (!name.isEmpty()) {
      names.add(name);
    }
    return names;
  }

  /** The material of this name, or a plain white one. */
  MtlMaterial find(String name) {
    MtlMaterial material = materials.getOrDefault(name, byFoldedName.get(folder.folded(name)));
    // Blender writes "(null)" for faces that have none.
    if (material == null && !library.isEmpty() && !name.isEmpty() && !name.equals("(null)")) {
      model.warn("The material " + name + " is not in " + library);
    }
    return material == null ? new MtlMaterial(folder, darkroom) : material;
  }

  private void read(NamedBytes file, String reference) {
    folder.note(reference, file);
    library = file.name();
    Folder beside = folder.seenFrom(file, reference);
    MtlMaterial material = new MtlMaterial(beside, darkroom);
    int count = 0;
    for (Words words = new Words(file.bytes()); words.nextLine(); ) {
      if (words.is("newmtl")) {
        material = new MtlMaterial(beside, darkroom);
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
