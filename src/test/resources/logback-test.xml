<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%level %logger{30}: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="org.springframework.web" level="ERROR"/>
  <logger name="org.springdoc.core.events" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
