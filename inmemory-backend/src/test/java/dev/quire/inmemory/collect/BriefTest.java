package dev.quire.inmemory.collect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quire.core.Utf8;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BriefTest {
  private static final List<String> ENDS =
      List.of("", "\0", "\1", "a", "~", "\177", "é", "\uFF5E", "\uD83D\uDE00");

  /** Returns strings that differ at, just before and just after each length that matters. */
  static List<String> texts() {
    List<String> texts = new ArrayList<>();
    for (int length : new int[] {0, 4, 5, 6, 8, 9}) {
      for (String first : ENDS) {
        ENDS.forEach(second -> texts.add("a".repeat(length) + first + second));
      }
    }
    return texts;
  }

  @Test
  void neverContradictsTheOrderOfUtf8AndSettlesItForWholeStrings() {
    List<String> texts = texts();
    List<String> wrong = new ArrayList<>();
    for (String a : texts) {
      for (String b : texts) {
        int found = Integer.signum(Brief.compare(Brief.of(a), Brief.of(b)));
        boolean settled = found != 0 || Brief.isWhole(Brief.of(a) | Brief.of(b));
        if (settled && found != Integer.signum(Utf8.ORDER.compare(a, b))) {
          wrong.add(a + " and " + b);
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  @Test
  void holdsUpToNinePlainCharactersWhole() {
    assertThat(List.of("", "src", "123456789", "1234567890", "é", "a\0"))
        .filteredOn(text -> Brief.isWhole(Brief.of(text)))
        .containsExactly("", "src", "123456789");
  }
}
