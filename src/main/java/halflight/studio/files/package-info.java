/** The user's files as the browser holds them: dropped, hashed, zipped and unzipped. */
package halflight.studio.files;
