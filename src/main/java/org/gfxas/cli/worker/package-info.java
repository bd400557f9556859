/** The JSON form of Bazel's protocol for persistent workers. */
package org.gfxas.cli.worker;
