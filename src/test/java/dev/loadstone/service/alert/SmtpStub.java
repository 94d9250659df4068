package dev.loadstone.service.alert;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Just enough of a mail server, on the loopback interface, to take mails and keep all that it is told. */
final class SmtpStub implements AutoCloseable {
    private final ServerSocket socket = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
    private final List<String> lines = new CopyOnWriteArrayList<>();

    SmtpStub() throws IOException {
        Thread thread = new Thread(this::serve);
        thread.setDaemon(true);
        thread.start();
    }

    MailServer server(MailServer.Encryption encryption) {
        return new MailServer(
                socket.getInetAddress().getHostAddress(),
                socket.getLocalPort(),
                encryption,
                "loadstone@example.org",
                "mailer");
    }

    String heard() {
        return String.join("\n", lines);
    }

    private void serve() {
        while (!socket.isClosed()) {
            try (Socket client = socket.accept()) {
                talk(
                        new BufferedReader(new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8)),
                        new PrintStream(client.getOutputStream(), true, StandardCharsets.UTF_8));
            } catch (IOException closed) {
                lines.add(closed.toString());
            }
        }
    }

    private void talk(BufferedReader in, PrintStream out) throws IOException {
        out.print("220 stub\r\n");
        boolean inMessage = false;
        for (String line; (line = in.readLine()) != null; ) {
            lines.add(line);
            if (!inMessage || line.equals(".")) {
                inMessage = line.equals("DATA");
                out.print(
                        switch (line.split(" ", 2)[0]) {
                            case "EHLO" -> "250-stub\r\n250 AUTH PLAIN\r\n";
                            case "AUTH" -> "235 welcome\r\n";
                            case "DATA" -> "354 go on\r\n";
                            case "QUIT" -> "221 bye\r\n";
                            default -> "250 ok\r\n";
                        });
            }
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
