<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mpiconform</groupId>
    <artifactId>mpi-conform</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>junit</artifactId>
  <description>The cases as JUnit 5 tests, and AssertJ assertions over a run.</description>

  <properties>
    <skipped.tests>${project.basedir}/../cli/target/skipped-tests.txt</skipped.tests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.mpiconform</groupId>
      <artifactId>cli</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <!-- The project that uses this one chooses its own logger. -->
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-nop</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>${junit.version}</version>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <!-- The last step of the build names the tests that were skipped. -->
          <execution>
            <id>skipped-tests</id>
            <phase>verify</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <concat>
                  <fileset file="${skipped.tests}"/>
                </concat>
                <delete file="${skipped.tests}" quiet="true"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
