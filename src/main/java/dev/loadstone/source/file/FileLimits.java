package dev.loadstone.source.file;

import dev.loadstone.model.Refusal;

/** What a file may not exceed. The limits bound the memory and disk that one upload can take. */
public record FileLimits(long uploadBytes, int rowCharacters, long unpackedBytes, long sharedPartBytes) {
    public static final FileLimits STANDARD = new FileLimits(8L << 30, 2_000_000, 4L << 30, 128L << 20);

    static final int COLUMNS = 16_384;
    static final int LINES_TO_HEADER = 100;

    /** For callers that know the size before they read the bytes. */
    public void checkUpload(long bytes) {
        if (bytes > uploadBytes) {
            throw new Refusal("The file is larger than the limit of " + size(uploadBytes) + ". Split it.");
        }
    }

    static String size(long bytes) {
        return bytes >= 1 << 30 ? (bytes >> 30) + " GB" : bytes >= 1 << 20 ? (bytes >> 20) + " MB" : bytes + " bytes";
    }
}
