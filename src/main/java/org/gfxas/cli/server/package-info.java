/** The server: a warm JVM that runs the commands which launchers hand it. {@link org.gfxas.cli.server.Slot} tells the protocol. */
package org.gfxas.cli.server;
