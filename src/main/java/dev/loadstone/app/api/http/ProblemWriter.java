package dev.loadstone.app.api.http;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.ResponseEntity;
import tools.jackson.databind.ObjectMapper;

/** Sends a refusal from a filter, where no controller is there to do it. */
record ProblemWriter(ObjectMapper json) {
    void write(HttpServletResponse response, ResponseEntity<Object> problem) throws IOException {
        response.setStatus(problem.getStatusCode().value());
        problem.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
        response.getOutputStream().write(json.writeValueAsBytes(problem.getBody()));
    }
}
