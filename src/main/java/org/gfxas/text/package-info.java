/**
 * Text from a user's files. Every {@code String} in gfxas holds text: {@link org.gfxas.text.Utf8} makes it from bytes
 * and gives the same bytes back, and {@link org.gfxas.text.Printable} makes it safe to show.
 */
package org.gfxas.text;
