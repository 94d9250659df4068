package dev.loadstone.source.file;

/** A file or sheet has no header for the source. Unlike other faults, this lets a workbook go on to its next sheet. */
final class NoHeader extends FileFault {
    NoHeader(long line, String cause) {
        super(line, cause);
    }
}
