package dev.quire.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChecksTest {
  private static final String EMOJI = "😀";

  @Test
  void sizesAndOrderAgreeWithRealUtf8() {
    Random random = new Random(1);
    int[] points = {
      0, 'a', 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xE000, 0xFF5E, 0xFFFF, 0x10000, 0x1F600, 0x10FFFF
    };
    Supplier<String> text =
        () -> {
          int[] chosen =
              random.ints(random.nextInt(4), 0, points.length).map(i -> points[i]).toArray();
          return new String(chosen, 0, chosen.length);
        };
    for (int i = 0; i < 5000; i++) {
      String a = text.get();
      String b = text.get();
      byte[] bytes = a.getBytes(StandardCharsets.UTF_8);
      assertThat(Utf8.size("text", a)).isEqualTo(bytes.length);
      int max = random.nextInt(20);
      assertThat(Utf8.fits("text", a, max)).isEqualTo(bytes.length <= max);
      assertThat(Integer.signum(Utf8.ORDER.compare(a, b)))
          .isEqualTo(
              Integer.signum(Arrays.compareUnsigned(bytes, b.getBytes(StandardCharsets.UTF_8))));
    }
  }

  @Test
  void loneSurrogatesAreRefusedWhereverTheyStand() {
    for (String text :
        List.of("\uD83D", "a\uDE00", "\uDE00\uD83D", "\uD83D" + EMOJI, EMOJI + "\uDE00")) {
      assertThatThrownBy(() -> Checks.body(text))
          .isInstanceOf(InvalidInput.class)
          .hasMessageContaining("lone surrogate");
    }
  }

  @Test
  void lengthsCountCodePointsAndSizesCountBytes() {
    assertThat(Checks.userId(EMOJI.repeat(256))).hasSize(512);
    assertThatThrownBy(() -> Checks.userId("a".repeat(257)))
        .hasMessage("the user id is longer than 256 characters");
    assertThat(Checks.nodeName(EMOJI.repeat(63) + "abc")).hasSize(129);
    assertThatThrownBy(() -> Checks.nodeName(EMOJI.repeat(64)))
        .hasMessage("a node name is larger than 255 bytes");
  }

  @Test
  void normalisingATagTwiceChangesNothing() {
    for (int c = 0x21; c < 0x20000; c++) {
      if (Character.getType(c) != Character.SURROGATE) {
        String once = Checks.tagPrefix(Character.toString(c) + "\u030C");
        assertThat(Checks.tagPrefix(once)).isEqualTo(once);
      }
    }
  }

  @Test
  void tagsKeepTheOrderOfFirstMention() {
    assertThat(Checks.tags(List.of(" Redis ", "E\u0301", "redis", "é", "I")))
        .containsExactly("redis", "é", "i");
  }

  @Test
  void idsParseOnlyPlainNumbersInRange() {
    assertThat(PostId.parse("42")).isEqualTo(PostId.of(42)).hasToString("42");
    for (String text :
        List.of("", "0", "-1", "+1", "1.0", "٤٢", "100000000000000", "9".repeat(30))) {
      assertThatThrownBy(() -> PostId.parse(text)).isInstanceOf(InvalidInput.class);
    }
  }

  @Test
  void quotedTextIsShortAndInert() {
    assertThat(Checks.quote("a\n\u001B[2J")).isEqualTo("\"a\\u000A\\u001B[2J\"");
    assertThat(Checks.quote("x".repeat(5000))).hasSizeLessThan(210).endsWith("...\"");
  }

  @Test
  void aStreamReadsPagesOnlyAsItNeedsThem() {
    List<Optional<String>> asked = new ArrayList<>();
    Stream<Integer> endless =
        Page.stream(
            request -> {
              asked.add(request.cursor());
              return new Page<>(List.of(1, 2), Optional.of("c" + asked.size()));
            });
    assertThat(endless.limit(3).toList()).containsExactly(1, 2, 1);
    assertThat(asked).containsExactly(Optional.empty(), Optional.of("c1"));
  }
}
