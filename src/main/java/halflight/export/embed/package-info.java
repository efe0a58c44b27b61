/** The Embed export: a folder with the viewer, a Look, and only the files that this Look needs. */
package halflight.export.embed;
