package dev.quire.directory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quire.core.InvalidInput;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

class NodePathTest {
  @Test
  void pathsShareTheNamesThatTheyHaveInCommon() {
    String first = NodePath.of("/users/ada").segments().get(0);
    assertThat(NodePath.of("/users/bob").segments().get(0)).isSameAs(first);
  }

  @Test
  void aNameDoesNotOutliveItsPaths() {
    WeakReference<String> name = new WeakReference<>(NodePath.of("/ada@example.com").name());
    for (int i = 0; i < 10 && name.get() != null; i++) {
      System.gc();
    }
    assertThat(name.get()).isNull();
  }

  @Test
  void namesWithTheSameHashStayApart() {
    assertThat(NodePath.of("/Aa/BB/Aa").segments()).containsExactly("Aa", "BB", "Aa");
  }

  @Test
  void aBadNameIsRefusedHoweverOftenItIsSeen() {
    for (int i = 0; i < 2; i++) {
      assertThatThrownBy(() -> NodePath.of("/a/..")).isInstanceOf(InvalidInput.class);
    }
  }
}
