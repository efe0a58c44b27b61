package halflight.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.file.FileList;

/** The members of pointer, key, drag and custom events that a page reads. Each has only its own. */
public abstract class PageEvent implements Event {
  @JSProperty
  public abstract double getClientX();

  @JSProperty
  public abstract double getClientY();

  @JSProperty
  public abstract int getPointerId();

  @JSProperty
  public abstract String getPointerType();

  @JSProperty
  public abstract int getButton();

  @JSProperty
  public abstract int getButtons();

  @JSProperty
  public abstract String getKey();

  @JSProperty
  public abstract boolean isShiftKey();

  @JSProperty
  public abstract boolean isRepeat();

  @JSProperty
  public abstract JSObject getDetail();

  @JSProperty("detail")
  public abstract int getClickCount();

  @JSProperty("isTrusted")
  public abstract boolean isTrusted();

  @JSProperty
  public abstract boolean isDefaultPrevented();

  public abstract void stopImmediatePropagation();

  /** Control, or Command on a Mac. */
  @JSBody(script = "return this.ctrlKey || this.metaKey;")
  public native boolean isShortcut();

  @JSBody(params = "selector", script = "return this.target.matches(selector);")
  public native boolean isOn(String selector);

  /** An event that a script made has no pointer to capture. */
  @JSBody(script = "if (this.isTrusted) this.currentTarget.setPointerCapture(this.pointerId);")
  public native void capturePointer();

  @JSBody(script = "return this.currentTarget.hasPointerCapture(this.pointerId);")
  public native boolean isPointerCaptured();

  @JSBody(script = "return this.dataTransfer.types.includes('Files');")
  public native boolean hasFiles();

  @JSBody(script = "return this.dataTransfer.files;")
  public native FileList getFiles();
}
