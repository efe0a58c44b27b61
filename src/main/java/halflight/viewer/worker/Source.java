package halflight.viewer.worker;

import halflight.json.BadInputException;
import halflight.platform.Urls;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.file.Blob;

/** Where a user's model or map comes from: a URL, or files. It can be posted to a worker. */
@JSClass(transparent = true)
public abstract class Source implements JSObject {
  /** The viewer's own script is the first to try a GLB of fewer bytes than this. */
  public static final int SMALL_GLB_BYTES = 10_000_000;

  static final String FORMATS_SCRIPT = "formats.js";
  static final String FBX_SCRIPT = "fbx.js";

  /** One of the files, under its path in the folder that was picked, if there was one. */
  public interface Entry extends JSObject {
    @JSProperty
    String getPath();

    @JSProperty
    Blob getFile();
  }

  /** Takes what {@code loadModel} does. */
  public static Source of(@Nullable JSObject given) {
    String url = asUrl(given);
    Source source = url.isEmpty() ? ofFiles(given) : ofUrl(Urls.absolute(url));
    if (url.isEmpty() && source.getFiles().getLength() == 0) {
      throw new BadInputException("source: expected a URL, a File or a list of Files");
    }
    return source;
  }

  @JSBody(params = "url", script = "return {url: url, files: []};")
  public static native Source ofUrl(String url);

  /** A URL's source as a worker gets it: with the file that the page has fetched from there. */
  @JSBody(params = "file", script = "return {url: this.url, files: [{file: file}]};")
  public final native Source fetched(Blob file);

  final Blob firstFile() {
    return getFiles().get(0).getFile();
  }

  /** Empty for files. */
  @JSProperty
  public abstract String getUrl();

  @JSProperty
  public abstract JSArrayReader<Entry> getFiles();

  /** Of the URL's file, or of the first file. */
  public final String name() {
    return getUrl().isEmpty() ? getFiles().get(0).getPath() : Urls.fileName(getUrl());
  }

  /** The same URL, or the same objects in order: a name, size and date do not tell files apart. */
  @JSBody(
      params = "other",
      script =
          "return !!other && this.url === other.url && this.files.length === other.files.length"
              + " && this.files.every(function(f, i) { return f.file === other.files[i].file; });")
  public final native boolean isSame(@Nullable Source other);

  /** The URL, or the list of files. */
  @JSBody(script = "return this.url || this.files.map(function(f) { return f.file; });")
  public final native JSObject asGiven();

  /** Of all the files, in bytes. */
  @JSBody(script = "return this.files.reduce(function(sum, one) { return sum + one.size; }, 0);")
  public final native double size();

  /** By its name and size, so that the worker which is likely to read it is the one started. */
  public final String script() {
    return isSmallGlb() ? "halflight.js" : name().endsWith(".fbx") ? FBX_SCRIPT : FORMATS_SCRIPT;
  }

  /** A URL's size is not known, and counts as none. */
  public final boolean isSmallGlb() {
    return getFiles().getLength() < 2 && name().endsWith(".glb") && size() < SMALL_GLB_BYTES;
  }

  @JSBody(
      params = "given",
      script = "return typeof given === 'string' || given instanceof URL ? '' + given : '';")
  private static native String asUrl(@Nullable JSObject given);

  @JSBody(
      params = "given",
      script =
          "var all = given instanceof Blob ? [given] : Array.from(given || []);"
              + " return {url: '', files: all.filter(function(f) { return f instanceof Blob; })"
              + ".map(function(f) { return {file: f, size: f.size,"
              + " path: f.webkitRelativePath || f.name || 'unnamed'}; })};")
  private static native Source ofFiles(@Nullable JSObject given);
}
