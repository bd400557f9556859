/** The files and descriptors of a command, opened so that none is lost, whichever process runs it. */
package org.gfxas.cli.files;
