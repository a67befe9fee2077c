# Fails if an include between two folders runs against their order below, or if includes run in a circle at any depth.
# A folder's own files count as one more sibling of its subfolders, so they may use those or be used by them, not both.
# Run as: cmake -P src/check_folders.cmake
cmake_minimum_required(VERSION 3.25)

# Each may use only those before it. The order of src's own folders is kept by their CMake targets.
set(order
  generate/common/ generate/game_rules/ generate/placement/ generate/templates/ generate/layout/ generate/regions/ generate/edits/ generate/techniques/ generate/passes/ generate/
  render/marks/ render/paint/ render/scene/ render/symbols/ render/styles/ render/overlays/ render/page/
  io/png/ io/image/ io/import/ io/tiles/ io/export/ io/
  sandbox/state/ sandbox/gl/ sandbox/widgets/ sandbox/tools/ sandbox/shell/ sandbox/)

if(NOT ROOT)
  set(ROOT ${CMAKE_CURRENT_LIST_DIR})
endif()

file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/*.?pp)
set(folders)
foreach(source IN LISTS sources)
  file(STRINGS ${ROOT}/${source} headers REGEX "^#include \".*/")
  list(TRANSFORM headers REPLACE "^#include \"([^\"]*)\".*" "\\1")
  string(REGEX MATCHALL "[^/]+/" own_path ${source})
  foreach(header IN LISTS headers)
    string(REGEX MATCHALL "[^/]+/" other_path ${header})
    # The dependency is between the two folders at which the paths part.
    set(user "")
    set(used "")
    foreach(own other IN ZIP_LISTS own_path other_path)
      string(APPEND user "${own}")
      string(APPEND used "${other}")
      if(NOT user STREQUAL used)
        list(APPEND folders ${user})
        list(APPEND uses_${user} ${used})
        set(example_${user}+${used} "${source} includes ${header}")
        break()
      endif()
    endforeach()
  endforeach()
endforeach()
list(REMOVE_DUPLICATES folders)

set(report "")
foreach(start IN LISTS folders)
  list(REMOVE_DUPLICATES uses_${start})
  foreach(first IN LISTS uses_${start})
    set(waiting ${first})
    set(reached ${first})
    while(waiting)
      list(POP_BACK waiting folder)
      foreach(next IN LISTS uses_${folder})
        if(NOT next IN_LIST reached)
          list(APPEND reached ${next})
          list(APPEND waiting ${next})
        endif()
      endforeach()
    endwhile()
    list(FIND order ${start} start_place)
    list(FIND order ${first} first_place)
    if(start IN_LIST reached OR (start_place GREATER_EQUAL 0 AND first_place GREATER start_place AND start MATCHES "/.+/"))
      string(APPEND report "  ${start} -> ${first}: ${example_${start}+${first}}\n")
    endif()
  endforeach()
endforeach()

if(report)
  message(FATAL_ERROR "These includes run backwards. Move what two folders share into the lower one.\n${report}")
endif()
