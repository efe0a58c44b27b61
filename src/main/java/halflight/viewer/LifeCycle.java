package halflight.viewer;

import org.teavm.jso.JSExport;

/** What the element's shell tells of its attributes, its size and its place on the page. */
public final class LifeCycle {
  private final Director director;
  private final Attributes attributes;

  LifeCycle(Director director, Attributes attributes) {
    this.director = director;
    this.attributes = attributes;
  }

  /** Starts to load, if it has not yet, and takes in changed attributes. */
  @JSExport
  public void wake() {
    if (!director.isAwake) {
      director.isAwake = true;
      director.changed();
    }
    attributes.apply();
  }

  @JSExport
  public void attributeChanged(String name) {
    attributes.changed(name);
  }

  /** Takes in changed attributes, unless it is still asleep. */
  @JSExport
  public void attributesSettled() {
    if (director.isAwake) {
      attributes.apply();
    }
  }

  @JSExport
  public void resized() {
    director.changed();
  }

  @JSExport
  public void sighted(boolean isInSight) {
    director.loop.setInSight(isInSight);
  }

  /** Gives up its context: it has left the page. */
  @JSExport
  public void removed() {
    sighted(false);
    director.projector.screen.standStill();
  }

  /** Takes a context back, if it had given its own up. */
  @JSExport
  public void use() {
    if (director.projector.screen.isStill()) {
      director.loop.drawNow();
    }
  }
}
