package halflight.studio.files;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.file.File;

/** In the studio, a {@code File}'s name is its whole path in the folder or zip that it came in. */
public final class UserFiles {
  private UserFiles() {}

  /** The same bytes and date under another path. */
  @JSBody(
      params = {"file", "path"},
      script = "return new File([file], path, {type: file.type, lastModified: file.lastModified});")
  public static native File at(File file, String path);

  @JSBody(
      params = {"bytes", "path"},
      script = "return new File([bytes], path);")
  public static native File of(JSObject bytes, String path);

  @JSBody(
      params = {"text", "path"},
      script = "return new File([text], path);")
  public static native File of(String text, String path);

  /** TeaVM's own binding is an {@code int}, which a file of 2 GB overflows. */
  @JSBody(params = "file", script = "return file.size;")
  public static native double size(File file);

  /** Takes a {@code FileList} too. */
  public static List<File> list(JSArrayReader<File> files) {
    List<File> list = new ArrayList<>();
    for (int i = 0; i < files.getLength(); i++) {
      String path = pickedPath(files.get(i));
      list.add(path.isEmpty() ? files.get(i) : at(files.get(i), path));
    }
    return list;
  }

  public static JSArray<File> array(List<File> files) {
    JSArray<File> array = new JSArray<>();
    for (File file : files) {
      array.push(file);
    }
    return array;
  }

  /**
   * All that a drop holds, with what is in its folders. It must be called while the event lasts. A
   * folder hands its entries over in batches, until one is empty.
   */
  @JSBody(
      params = "drop",
      script =
          "var seen = 0; function all(items, read) {"
              + " return Promise.all(items.map(read)).then(function(lists) { return lists.flat(); }); }"
              + " function walk(entry) {"
              + "  if (++seen > 20000) throw new Error('The folder holds more than the limit of 20,000 files.');"
              + "  if (entry.isFile) return new Promise(entry.file.bind(entry)).then(function(f) {"
              + "   return new File([f], entry.fullPath.slice(1), f); });"
              + "  if (entry.name[0] === '.') return [];"
              + "  var reader = entry.createReader();"
              + "  return (function more(found) { return new Promise(reader.readEntries.bind(reader))"
              + "   .then(function(batch) { return batch.length ? more(found.concat(batch)) : all(found, walk); }); })([]); }"
              + " return all(Array.from(drop.dataTransfer.items), function(item) {"
              + "  var entry = item.webkitGetAsEntry();"
              + "  return entry && entry.isDirectory ? walk(entry) : item.getAsFile() || []; })"
              + ".catch(function(e) { throw e instanceof DOMException ? new Error("
              + "  'The browser would not read the dropped folder (' + e.name + '), as on a page opened'"
              + "  + ' from a disk. Use the folder button under Scene, or drop a zip.') : e; });")
  public static native JSPromise<JSArray<File>> dropped(Event drop);

  @JSBody(params = "file", script = "return file.webkitRelativePath || '';")
  private static native String pickedPath(File file);
}
