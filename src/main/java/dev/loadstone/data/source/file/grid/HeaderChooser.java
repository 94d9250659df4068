package dev.loadstone.data.source.file.grid;

import java.util.List;

/** Picks the header among all readings of a file's first lines, which come in line order. */
@FunctionalInterface
public interface HeaderChooser {
    /** Throws a {@link FileFault} if none will do. */
    Header choose(List<Header> candidates);
}
