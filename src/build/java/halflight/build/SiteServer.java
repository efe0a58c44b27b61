package halflight.build;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;

/** Serves a folder on loopback, for {@code mvn -Prun} and the browser tests. */
public final class SiteServer implements AutoCloseable {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html;charset=utf-8",
          "js", "text/javascript;charset=utf-8",
          "css", "text/css;charset=utf-8",
          "json", "application/json",
          "txt", "text/plain",
          "wasm", "application/wasm",
          "svg", "image/svg+xml",
          "png", "image/png",
          "jpg", "image/jpeg");

  static {
    // Otherwise a small file's body waits 40 ms for its headers to be acknowledged.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final Path root;
  private final Map<String, String> headers;
  private final HttpServer server;
  private final Map<String, byte[]> overrides = new ConcurrentHashMap<>();

  /** Port 0 takes any that is free. */
  public SiteServer(Path root, int port) throws IOException {
    this(root, port, Map.of("Cache-Control", "no-cache"));
  }

  /** Every file is sent with these headers. */
  public SiteServer(Path root, int port, Map<String, String> headers) throws IOException {
    this.headers = headers;
    this.root = root.toAbsolutePath().normalize();
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", this::answer);
    server.setExecutor(Executors.newCachedThreadPool());
    server.start();
  }

  /** Arguments: the site's folder and the port. */
  public static void main(String[] args) throws IOException, InterruptedException {
    try (SiteServer server = new SiteServer(Path.of(args[0]), Integer.parseInt(args[1]))) {
      System.out.printf("%nHalflight is at %s (Ctrl+C stops it)%n", server.address());
      Thread.currentThread().join();
    } catch (BindException e) {
      throw new IOException("Port " + args[1] + " is in use: choose another with -Dport=", e);
    }
  }

  public static String typeOf(String file) {
    return TYPES.getOrDefault(
        file.substring(file.lastIndexOf('.') + 1), "application/octet-stream");
  }

  /** Hands the requests under a path to something else. */
  public void route(String path, HttpHandler handler) {
    server.createContext(path, handler);
  }

  /** Files by path, which are served in place of the folder's own. The caller may change them. */
  public Map<String, byte[]> overrides() {
    return overrides;
  }

  /** Ends in a slash. */
  public String address() {
    return "http://localhost:" + server.getAddress().getPort() + "/";
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath().substring(1);
      Path asked = root.resolve(path).normalize();
      Path file = Files.isDirectory(asked) ? asked.resolve("index.html") : asked;
      byte[] bytes = overrides.get(path);
      if (bytes == null && (!file.startsWith(root) || !Files.isRegularFile(file))) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      byte[] body = bytes == null ? Files.readAllBytes(file) : bytes;
      exchange.getResponseHeaders().set("Content-Type", typeOf(file.toString()));
      headers.forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
