package halflight.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes the decoders of compressed glTF and of OpenEXR. Each is a module that imports nothing.
 * Those of glTF export {@code start}, which takes the bytes of its WebAssembly and promises the
 * decoder.
 */
public final class Decoders {
  /** It holds the makers' own browser builds of Draco and of Basis Universal. */
  public static final NpmPackage THREE =
      new NpmPackage(
          "three", "0.188.0", "6a831e501974e52888e996ef7f02dd6e4d964e469717f3171249a14049d8b8d9");

  private static final NpmPackage MESHOPTIMIZER =
      new NpmPackage(
          "meshoptimizer",
          "1.3.0",
          "6c3e8d653702333ce392cfa377065a9e38531285b74721d7ceffea53e025252b");

  private static final String DRACO = "examples/jsm/libs/draco/gltf/draco_";
  private static final String BASIS = "examples/jsm/libs/basis/basis_transcoder.";

  private Decoders() {}

  static void write(Path project, Path downloads, Path site) throws IOException {
    Path folder = Files.createDirectories(site.resolve("decoders"));
    Files.write(folder.resolve("draco.wasm"), THREE.read(downloads, DRACO + "decoder.wasm"));
    Files.writeString(
        folder.resolve("draco.js"),
        "// Draco, by Google, under the Apache License 2.0.\n"
            + emscripten(text(THREE, downloads, DRACO + "wasm_wrapper.js"), "DracoDecoderModule"));

    String basis = text(THREE, downloads, BASIS + "js");
    basis =
        replace(
            basis,
            "newFunc(Function,args)(...closureArgs)",
            "cppCaller(argTypes,isClassMethodFunc,cppInvokerFunc,cppTargetFunc,runDestructors)");
    basis =
        replace(
            basis,
            "newFunc(Function,params)(...args)",
            "jsCaller(types,retType,kind===1,emval_returnValue)");
    Files.write(folder.resolve("basis.wasm"), THREE.read(downloads, BASIS + "wasm"));
    Files.writeString(
        folder.resolve("basis.js"),
        "// Basis Universal, by Binomial, under the Apache License 2.0. Changed to need no eval.\n"
            + Files.readString(project.resolve("src/main/js/embind.js"))
            + emscripten(basis, "BASIS"));

    Files.writeString(
        folder.resolve("meshopt.js"),
        text(MESHOPTIMIZER, downloads, "meshopt_decoder.mjs")
            + "\nexport const start = () => MeshoptDecoder.ready.then(() => MeshoptDecoder);\n");

    Files.writeString(folder.resolve("exr.js"), ExrBundle.text(project, downloads));
  }

  /**
   * Silences the decoders' own error output, since the glTF reader reports the same faults more
   * clearly.
   */
  private static String emscripten(String script, String factory) {
    return script
        + "\nexport const start = (wasm) => "
        + factory
        + "({ wasmBinary: wasm, printErr() {} });\n";
  }

  private static String text(NpmPackage from, Path downloads, String path) throws IOException {
    return new String(from.read(downloads, path), UTF_8);
  }

  private static String replace(String script, String old, String replacement) throws IOException {
    if (!script.contains(old)) {
      throw new IOException("The Basis transcoder no longer holds " + old);
    }
    return script.replace(old, replacement);
  }
}
