package halflight.studio.storage;

import halflight.json.Json;
import halflight.studio.state.Document;
import halflight.studio.state.Playback;
import java.util.Map;

/**
 * What a tab shows, for its reload and its Back button. Unlike an entry, it may be a preset that is
 * only being looked at.
 *
 * @param entryId of the entry that the document writes to, or empty
 */
record TabState(Document document, Playback playback, String entryId) {
  static TabState read(Object json) {
    Map<String, Object> state = Json.object(json, "the tab");
    SavedWork saved = SavedWork.read(json);
    Object triedOn = state.get("triedOn");
    return new TabState(
        new Document(
            0,
            saved.work(),
            Json.flag(state.getOrDefault("isUsers", true), "isUsers"),
            triedOn == null ? null : SavedWork.read(triedOn).work(),
            Json.text(state.getOrDefault("triedPart", ""), "triedPart")),
        saved.playback(),
        Json.text(state.getOrDefault("entry", ""), "entry"));
  }

  Object json() {
    Map<String, Object> json = SavedWork.of(document.work(), playback).json();
    json.put("isUsers", document.isUsers());
    json.put("triedPart", document.triedPart());
    json.put("entry", entryId);
    if (document.triedOn() != null) {
      json.put("triedOn", SavedWork.of(document.triedOn(), Playback.PLAYING).json());
    }
    return json;
  }
}
