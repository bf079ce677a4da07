package dev.quire.redis.link;

import java.util.List;
import java.util.function.Function;

/**
 * What one call asks of the primary.
 *
 * @param replicas how many replicas must acknowledge a write
 * @param commands makes the commands: with the whole source of a script, if passed true
 */
record Request(Kind kind, int replicas, Function<Boolean, List<Command>> commands) {
  enum Kind {
    /** Commands or a script that can be repeated freely. */
    READ,

    /** A read that may block. */
    BLOCKING,
    /** A script in the envelope of {@code write.lua}. */
    WRITE
  }

  static Request of(Kind kind, Command... commands) {
    return new Request(kind, 0, withSource -> List.of(commands));
  }

  static Request script(
      Kind kind, int replicas, Script script, byte[][] keys, Object... arguments) {
    return new Request(
        kind, replicas, withSource -> List.of(script.command(withSource, keys, arguments)));
  }
}
