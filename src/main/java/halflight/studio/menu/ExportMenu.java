package halflight.studio.menu;

import halflight.export.worker.ExportRequest;
import halflight.platform.PageEvent;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The list that the Export button opens. Each item downloads at once. */
public final class ExportMenu {
  private final Tag popover = Tag.find("#export-menu");
  private final List<Tag> items = new ArrayList<>();
  private final LimitNotes limits = new LimitNotes();
  private int current;

  private ExportMenu() {}

  public static void install(Workspace workspace) {
    new ExportMenu().fill(workspace, new ExportActions(workspace));
  }

  private void fill(Workspace workspace, ExportActions actions) {
    Tag shaders = Tag.find("#export-shaders");
    engine(shaders, actions, "three.js", "three", "WebGL and WebGPU materials, and a demo");
    engine(shaders, actions, "GLSL", "glsl", "The pure functions and your values");
    engine(shaders, actions, "Godot", "godot", "Godot 4 shaders and materials");
    engine(shaders, actions, "Unity", "unity", "Complete URP shaders");
    engine(shaders, actions, "Unreal", "unreal", "An include file and Custom nodes");
    engine(shaders, actions, "Blender", "blender", "Node trees for EEVEE and Cycles");
    engine(shaders, actions, "OSL", "osl", "Shaders for Cycles on the CPU");
    Tag files = Tag.find("#export-files");
    item(
        files,
        ExportRequest.MODEL,
        "A GLB with its maps and bake",
        () -> actions.withMesh(ExportRequest.MODEL));
    item(files, ExportRequest.MAPS, "A generated world's maps, as PNGs", actions::maps);
    item(files, "Picture", "A PNG of the view", actions::picture);
    item(files, "Turntable", "A looping video of one turn", actions::turntable);
    Tag loop = item(files, "Loop", "A video of one loop of the clip", actions::loop);
    workspace.scope.watch(
        () -> workspace.playhead.timeline().moves(), hasClip -> offerLoop(loop, hasClip));
    item(files, ExportRequest.RAMP, "A PNG strip, from shade to light", actions::ramp);
    item(files, ExportRequest.EMBED, "This view, for your own site", actions::embed);
    popover.on("toggle", event -> toggled(actions));
    Tag.find("#export-items").on("keydown", this::key);
  }

  private void offerLoop(Tag item, boolean isOffered) {
    item.show(isOffered);
    Tag.find("#export-one-loop").show(isOffered).flag("disabled", !isOffered);
    Tag length = Tag.find("#export-video-seconds");
    if (!isOffered && length.value().equals("0")) {
      length.value("6");
    }
  }

  /** {@code folder} is that of the engine's templates. */
  private void engine(Tag group, ExportActions actions, String name, String folder, String hint) {
    limits.add(item(group, name, hint, () -> actions.withMesh(name)), name, folder);
  }

  private Tag item(Tag group, String name, String hint, Runnable export) {
    Runnable choose =
        () -> {
          hide(popover.element());
          export.run();
        };
    Tag description = Tag.of("small").text(hint);
    Tag item = Tag.button(name, choose).add(description).attr("role", "menuitem").label(name);
    item.attr("class", "quiet").attr("aria-describedby", description.id());
    int index = items.size();
    item.on("focus", event -> moveTabStop(index)).attr("tabindex", index == 0 ? "0" : "-1");
    items.add(item.flag("autofocus", index == 0));
    group.add(item);
    return item;
  }

  private void toggled(ExportActions actions) {
    Tag.find("#export").state("aria-expanded", isOpen(popover.element()));
    Tag.find("#export-map-size").show(actions.hasGeneratedMaps());
    Tag.find("#export-name").attr("placeholder", actions.defaultTitle());
    limits.show(null);
    if (isOpen(popover.element())) {
      actions.findLimits(limits::show);
    }
  }

  /** The menu is one stop for Tab, which goes on to its settings. */
  private void moveTabStop(int index) {
    items.get(current).attr("tabindex", "-1");
    items.get(index).attr("tabindex", "0");
    current = index;
  }

  private void key(PageEvent event) {
    List<Tag> shown =
        items.stream().filter(item -> !item.element().hasAttribute("hidden")).toList();
    int now = shown.indexOf(items.get(current));
    int count = shown.size();
    int column = (count + 1) / 2;
    int next =
        switch (event.getKey()) {
          case "ArrowDown" -> (now + 1) % count;
          case "ArrowUp" -> (now + count - 1) % count;
          case "ArrowRight" -> now < column ? Math.min(now + column, count - 1) : now;
          case "ArrowLeft" -> now % column;
          case "Home" -> 0;
          case "End" -> count - 1;
          default -> -1;
        };
    if (next >= 0) {
      event.preventDefault();
      shown.get(next).focus();
    }
  }

  @JSBody(params = "popover", script = "popover.hidePopover();")
  private static native void hide(JSObject popover);

  @JSBody(params = "popover", script = "return popover.matches(':popover-open');")
  private static native boolean isOpen(JSObject popover);
}
