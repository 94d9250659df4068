package dev.loadstone.data.source.file.grid;

import dev.loadstone.model.problem.Refusal;

/** What a file may not exceed. The limits bound the memory and disk that one upload can take. */
public record FileLimits(long uploadBytes, int rowCharacters, long unpackedBytes, long sharedPartBytes) {
    public static final FileLimits STANDARD = new FileLimits(8L << 30, 2_000_000, 4L << 30, 128L << 20);

    public static final int COLUMNS = 16_384;
    public static final int LINES_TO_HEADER = 100;

    /** For callers that know the size before they read the bytes. */
    public void checkUpload(long bytes) {
        if (bytes > uploadBytes) {
            throw new Refusal("The file is larger than the limit of " + size(uploadBytes) + ". Split it.");
        }
    }

    public static String size(long bytes) {
        return bytes >= 1 << 30 ? (bytes >> 30) + " GB" : bytes >= 1 << 20 ? (bytes >> 20) + " MB" : bytes + " bytes";
    }
}
