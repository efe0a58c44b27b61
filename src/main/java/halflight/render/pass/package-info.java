/**
 * The passes of a frame, one to a class. {@link halflight.render.pass.RenderPasses} lists them in
 * order.
 */
package halflight.render.pass;
