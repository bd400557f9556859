/** The {@code gfxas} command: options, files, messages, batches and the server. It uses only the public API. */
package org.gfxas.cli;
