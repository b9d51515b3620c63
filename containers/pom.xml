<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mpiconform</groupId>
    <artifactId>mpi-conform</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>containers</artifactId>
  <description>Containerfiles, and the host that is a container.</description>

  <dependencies>
    <dependency>
      <groupId>org.mpiconform</groupId>
      <artifactId>adapters</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.testcontainers</groupId>
      <artifactId>testcontainers</artifactId>
      <version>2.0.5</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>2.0.17</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${project.basedir}</directory>
        <includes>
          <include>*/Containerfile</include>
        </includes>
        <targetPath>org/mpiconform/containers</targetPath>
      </resource>
    </resources>
  </build>
</project>
