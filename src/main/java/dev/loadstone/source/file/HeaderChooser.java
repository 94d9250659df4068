package dev.loadstone.source.file;

import java.util.List;

/** Picks the header among all readings of a file's first lines, which come in line order. */
@FunctionalInterface
interface HeaderChooser {
    /** Throws a {@link FileFault} if none will do. */
    Header choose(List<Header> candidates);
}
