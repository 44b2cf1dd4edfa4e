import { serveTasks } from '../main/evaluate/serveTasks';

serveTasks();
