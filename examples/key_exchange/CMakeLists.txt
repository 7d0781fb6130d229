# Uses an installed Rung, or with -DRUNG_GIT_URL=... fetches it.
cmake_minimum_required(VERSION 3.21)
project(key_exchange C)

if(RUNG_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(rung GIT_REPOSITORY ${RUNG_GIT_URL} GIT_TAG main) # better: a commit hash
  FetchContent_MakeAvailable(rung)
else()
  find_package(rung 0.1 REQUIRED)
endif()

add_executable(key_exchange main.c)
target_link_libraries(key_exchange PRIVATE rung::rung)
