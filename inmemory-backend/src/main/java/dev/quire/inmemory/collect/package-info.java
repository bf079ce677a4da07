/**
 * Maps and sets whose old versions stay readable: a change copies the nodes on its path and shares
 * the rest. Not exported.
 *
 * <p>A change to a {@link Tree} or an {@link IdMap} takes an <i>owner</i>: any object that stands
 * for one run of changes. Nodes that were made for the same owner are changed in place, so only the
 * latest version within a run may be read. Once an owner is no longer used, all that it made is
 * immutable. A null owner always copies.
 */
@NullMarked
package dev.quire.inmemory.collect;

import org.jspecify.annotations.NullMarked;
