package dev.loadstone.data.source.file.grid;

/** A file or sheet has no header for the source. Unlike other faults, this lets a workbook go on to its next sheet. */
public final class NoHeader extends FileFault {
    public NoHeader(long line, String cause) {
        super(line, cause);
    }
}
