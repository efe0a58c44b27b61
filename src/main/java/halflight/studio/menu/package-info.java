/** The Export menu: a client of {@code halflight.export}, which makes the files. */
package halflight.studio.menu;
