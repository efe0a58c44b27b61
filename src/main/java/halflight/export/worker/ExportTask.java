package halflight.export.worker;

import halflight.export.Catalogue;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.ShownModel;
import halflight.export.embed.Embed;
import halflight.export.engine.Exporters;
import halflight.export.engine.FileEncoder;
import halflight.export.image.RampImages;
import halflight.export.image.RampStrip;
import halflight.export.model.GlbWriter;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipWriter;
import halflight.json.Json;
import halflight.look.GeneratedMaps;
import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.mesh.Model;
import halflight.platform.Download;
import halflight.platform.JsJson;
import halflight.platform.WorkerReply;
import halflight.viewer.worker.ModelData;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.Int8Array;

/** Makes the file that one request asks for. */
final class ExportTask {
  private static final String POSTER = "the poster";

  private final ExportRequest request;
  private final Look look;
  private final ExportInputs site = new ExportInputs();
  private final ExportInputs own = new ExportInputs();

  ExportTask(ExportRequest request) {
    this.request = request;
    look = Look.of(JsJson.toJava(request.getLook()));
  }

  /** {@code arrays} are the model's, from a {@link ChunkedTransfer}. */
  JSPromise<Blob> run(JSArray<JSObject> arrays) {
    if (request.getItem().equals(ExportRequest.RAMP)) {
      RampStrip strip = RampImages.of(look.shading(request.getPart()));
      String scale = strip.scale() > 1 ? "-times-" + Json.numeral(strip.scale()) : "";
      return JSPromise.resolve(file(RampImages.png(strip), "-ramp" + scale + ".png", "image/png"));
    }
    site.fetch(Catalogue.FILE, Catalogue.FILE);
    return site.allRead()
        .flatThen(
            unused -> {
              Catalogue catalogue = new Catalogue(JsJson.parse(site.get(Catalogue.FILE)));
              if (request.getItem().equals(ExportRequest.MAPS)) {
                return JSPromise.resolve(
                    zip(new WorldFiles(look, catalogue, request.getMapWidth()).all()));
              }
              return request.getItem().equals(ExportRequest.EMBED)
                  ? embed(catalogue)
                  : withMesh(catalogue, arrays);
            });
  }

  private JSPromise<Blob> withMesh(Catalogue catalogue, JSArray<JSObject> arrays) {
    Model model = ModelData.read(ChunkedTransfer.restore(request.getModel(), arrays));
    Set<String> asked = new LinkedHashSet<>();
    // This first pass notes the images whose alpha matters.
    Set<String> names =
        ExportSubject.imageNames(
            ShownModel.look(
                look,
                model,
                name -> {
                  asked.add(name);
                  return false;
                }),
            model);
    names.addAll(asked);

    readOwnFiles(name -> !AssetParam.isPanorama(name));
    ExportInputs made = new ExportInputs();
    WorldFiles world = new WorldFiles(look, catalogue, request.getMapWidth());
    for (String name : names) {
      if (GeneratedMaps.isGenerated(name)) {
        made.files.put(name, world.png(GeneratedMaps.slotOf(name)));
      } else if (!AssetParam.isFile(name)) {
        List<String> sizes = catalogue.mapFiles(name);
        made.fetch(name, sizes.get(sizes.size() - 1));
      }
    }
    MapEncoder maps =
        new MapEncoder(
            model,
            name -> AssetParam.isFile(name) ? own.get(name) : made.get(name),
            !request.getItem().equals(ExportRequest.MODEL));
    return JSPromise.all(JSArray.of(own.allRead(), made.allRead()))
        .flatThen(unused -> maps.withAlpha(asked))
        .flatThen(
            found ->
                withMaps(catalogue, ShownModel.look(look, model, found::contains), model, maps));
  }

  private JSPromise<Blob> withMaps(Catalogue catalogue, Look shown, Model model, MapEncoder maps) {
    String title = request.getTitle();
    return new SceneFiles(look, own)
        .read(model)
        .flatThen(
            source ->
                maps.encodeAll(ExportSubject.images(shown, source))
                    .then(
                        unused ->
                            write(
                                new ExportSubject(
                                    title, shown, source, maps::get, catalogue::source))));
  }

  private Blob write(ExportSubject subject) {
    if (request.getItem().equals(ExportRequest.MODEL)) {
      return file(
          GlbWriter.standalone(subject, WorkerReply::progress), ".glb", "model/gltf-binary");
    }
    List<ExportFile> files = Exporters.named(request.getItem()).files(subject);
    // Zipping takes the other half of the time.
    return zip(FileEncoder.encode(files, subject, done -> WorkerReply.progress(done / 2)));
  }

  private JSPromise<Blob> embed(Catalogue catalogue) {
    readOwnFiles(name -> true);
    site.add(POSTER, MapEncoder.encode(request.getPoster(), Embed.posterType(look)));
    return own.allRead()
        .flatThen(unused -> new SceneFiles(look, own).models())
        .flatThen(
            models -> {
              Embed embed =
                  new Embed(request.getTitle(), look, own.files, models, catalogue, JsJson::parse);
              embed.siteFiles().forEach(path -> site.fetch(path, path));
              return site.allRead().then(all -> zip(embed.files(site::get, site.get(POSTER))));
            });
  }

  private void readOwnFiles(Predicate<String> isNeeded) {
    for (int i = 0; i < request.getFiles().getLength(); i++) {
      File file = request.getFiles().get(i);
      if (isNeeded.test(file.getName())) {
        own.add(file.getName(), Download.read(file));
      }
    }
  }

  private Blob zip(List<NamedBytes> files) {
    String item = request.getItem().toLowerCase(Locale.ROOT).replace(".", "");
    return file(ZipWriter.write(files), "-" + item + ".zip", "application/zip");
  }

  /** The file is named by the ending that the page puts after the Look's name. */
  private static Blob file(byte[] bytes, String ending, String type) {
    return file(Int8Array.fromJavaArray(bytes), ending, type);
  }

  @JSBody(
      params = {"bytes", "name", "type"},
      script = "return new File([bytes], name, {type: type});")
  private static native Blob file(Int8Array bytes, String name, String type);
}
