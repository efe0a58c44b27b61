package halflight.export.worker;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.File;

/** What an export client asks of the export worker. */
@JSClass(transparent = true)
public abstract class ExportRequest implements JSObject {
  public static final String MODEL = "Model";
  public static final String RAMP = "Ramp";
  public static final String MAPS = "Maps";
  public static final String EMBED = "Embed";

  /**
   * A request, whose model or poster is set later.
   *
   * @param item one of the constants, or an engine's name
   * @param part whose ramp is meant
   * @param files the user's, named as the Look names them
   */
  @JSBody(
      params = {"item", "title", "look", "part", "files"},
      script = "return {item: item, title: title, look: look, part: part, files: files};")
  public static native ExportRequest of(
      String item, String title, JSObject look, String part, JSArray<File> files);

  @JSProperty
  public abstract String getItem();

  @JSProperty
  public abstract String getTitle();

  @JSProperty
  public abstract JSObject getLook();

  @JSProperty
  public abstract String getPart();

  @JSProperty
  public abstract JSArray<File> getFiles();

  /**
   * The model, with its large arrays replaced as {@link ChunkedTransfer} describes. A ramp needs
   * none.
   */
  @JSProperty
  public abstract JSArray<JSObject> getModel();

  @JSProperty
  public abstract void setModel(JSArray<JSObject> model);

  /** The width of a generated world's maps. */
  @JSProperty
  public abstract int getMapWidth();

  @JSProperty
  public abstract void setMapWidth(int width);

  /** An {@code ImageBitmap}, for an embed. */
  @JSProperty
  public abstract JSObject getPoster();

  @JSProperty
  public abstract void setPoster(JSObject poster);
}
