package org.gfxas.container;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.DataFormatException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gfxas.container.zstd.ZstdFrame;
import org.gfxas.elf.Bytes;
import org.gfxas.fuzz.ContainerFuzzer;

class ContainerPropertiesTest {
    private static final List<byte[]> SAMPLES = Samples.all();

    /** The tables of each kind of container lie near its ends. */
    @Property(seed = "14", tries = 3000)
    void aDamagedContainerGivesErrorsOrWorks(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] sound = SAMPLES.get(random.nextInt(SAMPLES.size()));
        byte[] file = Arrays.copyOf(sound, random.nextInt(8) == 0 ? 1 + random.nextInt(sound.length) : sound.length);
        for (int changes = random.nextInt(4); changes > 0; changes--) {
            int depth = random.nextInt(Math.min(file.length, 400));
            file[random.nextBoolean() ? depth : file.length - 1 - depth] =
                    (byte) (random.nextBoolean() ? -1 : random.nextInt());
        }
        ContainerFuzzer.fuzzerTestOneInput(file);
    }

    /** Runs of literals from alphabets of any size, and copies from near and far, in one block or several. */
    @Property(seed = "14", tries = 150)
    void whatIsCompressedInflatesAgain(@ForAll long seed, @ForAll @IntRange(max = 18) int log)
            throws DataFormatException {
        Random random = new Random(seed);
        byte[] plain = new byte[random.nextInt(3 << log)];
        int alphabet = 1 << random.nextInt(9);
        int longest = 1 << random.nextInt(18);
        for (int at = 0; at < plain.length; ) {
            int distance = random.nextBoolean() ? 0 : random.nextInt(Math.min(at, 1 << random.nextInt(20)) + 1);
            for (int end = Math.min(plain.length, at + 1 + random.nextInt(longest)); at < end; at++) {
                plain[at] = distance > 0 ? plain[at - distance] : (byte) random.nextInt(1 + random.nextInt(alphabet));
            }
        }
        byte[] again = new byte[plain.length];
        ZstdFrame.inflate(ZstdFrame.compress(plain), again);
        assertArrayEquals(plain, again);
    }

    @Property(seed = "14", tries = 1)
    void aCopyFarAwayCostsNextToNothing(@ForAll long seed) {
        int half = 5 << 20;
        byte[] plain = new byte[2 * half];
        byte[] noise = new byte[100_000];
        new Random(seed).nextBytes(noise);
        Bytes.wrap(noise).copyTo(plain, 0);
        Bytes.wrap(noise).copyTo(plain, half);
        assertTrue(ZstdFrame.compress(plain).length() < 1.1 * noise.length);
    }
}
