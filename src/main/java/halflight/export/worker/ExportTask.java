package halflight.export.worker;

import halflight.export.Catalogue;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.embed.Embed;
import halflight.export.engine.Exporters;
import halflight.export.engine.FileEncoder;
import halflight.export.image.RampImages;
import halflight.export.image.RampStrip;
import halflight.export.model.GlbWriter;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipWriter;
import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.mesh.Model;
import halflight.platform.Download;
import halflight.platform.JsJson;
import halflight.platform.WorkerReply;
import halflight.viewer.worker.ModelData;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.Blob;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.Int8Array;

/** Fills one order. */
final class ExportTask {
  private static final String POSTER = "the poster";

  private final ExportRequest order;
  private final JSArray<JSObject> arrays;
  private final Look look;
  private final ExportInputs site = new ExportInputs();
  private final ExportInputs own = new ExportInputs();

  ExportTask(ExportRequest order, JSArray<JSObject> arrays) {
    this.order = order;
    this.arrays = arrays;
    look = Look.of(JsJson.toJava(order.getLook()));
  }

  void start() {
    if (order.getItem().equals(ExportRequest.RAMP)) {
      RampStrip strip = RampImages.of(look.shading(order.getPart()));
      String scale = strip.scale() > 1 ? "-times-" + Json.numeral(strip.scale()) : "";
      answer(RampImages.png(strip), "-ramp" + scale + ".png", "image/png");
      return;
    }
    site.fetch(Catalogue.FILE, Catalogue.FILE)
        .whenAllCome(
            () -> {
              Catalogue catalogue = new Catalogue(JsJson.parse(site.get(Catalogue.FILE)));
              if (order.getItem().equals(ExportRequest.EMBED)) {
                embed(catalogue);
              } else {
                gatherMaps(catalogue);
              }
            });
  }

  private void gatherMaps(Catalogue catalogue) {
    Model model = ModelData.read(ChunkedTransfer.restore(order.getModel(), arrays));
    Set<String> names = ExportSubject.imageNames(look, model);
    readOwnFiles(names::contains);
    for (String name : names) {
      if (!AssetParam.isFile(name)) {
        List<String> sizes = catalogue.mapFiles(name);
        own.fetch(name, sizes.get(sizes.size() - 1));
      }
    }
    MapEncoder pictures = new MapEncoder(model, own::get);
    Runnable export =
        () ->
            export(
                new ExportSubject(order.getTitle(), look, model, pictures::get, catalogue::source));
    own.whenAllCome(() -> pictures.prepare(ExportSubject.images(look, model).iterator(), export));
  }

  private void export(ExportSubject subject) {
    if (order.getItem().equals(ExportRequest.MODEL)) {
      answer(GlbWriter.dressed(subject, WorkerReply::progress), ".glb", "model/gltf-binary");
      return;
    }
    Exporter exporter =
        Exporters.ALL.stream()
            .filter(each -> each.name().equals(order.getItem()))
            .findFirst()
            .orElseThrow(() -> new BadInputException("there is no such exporter"));
    // To zip them takes the other half of the time.
    zip(
        FileEncoder.encode(
            exporter.files(subject), subject, done -> WorkerReply.progress(done / 2)));
  }

  private void embed(Catalogue catalogue) {
    readOwnFiles(name -> true);
    site.add(POSTER, MapEncoder.encode(order.getPoster(), Embed.posterType(look)));
    own.whenAllCome(
        () -> {
          Embed embed = new Embed(order.getTitle(), look, own.files, catalogue, JsJson::parse);
          embed.siteFiles().forEach(path -> site.fetch(path, path));
          site.whenAllCome(() -> zip(embed.files(site::get, site.get(POSTER))));
        });
  }

  private void readOwnFiles(Predicate<String> isNeeded) {
    for (int i = 0; i < order.getFiles().getLength(); i++) {
      File file = order.getFiles().get(i);
      if (isNeeded.test(file.getName())) {
        own.add(file.getName(), Download.read(file));
      }
    }
  }

  private void zip(List<NamedBytes> files) {
    String item = order.getItem().toLowerCase(Locale.ROOT).replace(".", "");
    answer(ZipWriter.write(files), "-" + item + ".zip", "application/zip");
  }

  /** The file is named by the ending that the page puts after the Look's name. */
  private static void answer(byte[] bytes, String ending, String type) {
    WorkerReply.done(file(Int8Array.fromJavaArray(bytes), ending, type));
  }

  @JSBody(
      params = {"bytes", "name", "type"},
      script = "return new File([bytes], name, {type: type});")
  private static native Blob file(Int8Array bytes, String name, String type);
}
